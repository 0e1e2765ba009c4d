/** The build puts the text of NOTICES.txt here, so that a one-file download carries it too. */
export const notices = "@NOTICES@";

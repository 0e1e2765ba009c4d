// This file names the lazy chunk. A virtual module's would start with "_", which Jekyll sites drop.
export { regular, strong } from "virtual:imgui-chinese";

import { strToU8, zipSync } from "fflate";

const schemas = "http://schemas.openxmlformats.org";
const relations = `${schemas}/officeDocument/2006/relationships`;

function cellXml(value, column, row) {
  const place = `r="${String.fromCharCode(65 + column)}${row + 1}"`;
  if (value === null) return "";
  if (typeof value === "number") return `<c ${place}><v>${value}</v></c>`;
  if (typeof value === "boolean") return `<c ${place} t="b"><v>${+value}</v></c>`;
  return `<c ${place} t="inlineStr"><is><t>${value}</t></is></c>`;
}

function sheetXml(rows) {
  const xml = rows.map((cells, row) => {
    const content = cells.map((value, column) => cellXml(value, column, row)).join("");
    return content && `<row r="${row + 1}">${content}</row>`;
  });
  return `<worksheet xmlns="${schemas}/spreadsheetml/2006/main"><sheetData>${xml.join("")}</sheetData></worksheet>`;
}

/** A minimal xlsx file from { sheet name: rows }. */
export function workbook(sheets, hidden = []) {
  const names = Object.keys(sheets);
  const each = (write) => names.map((name, index) => write(name, index + 1)).join("");
  const files = {
    "xl/workbook.xml": `<workbook xmlns="${schemas}/spreadsheetml/2006/main" xmlns:r="${relations}"><sheets>${each(
      (name, id) =>
        `<sheet name="${name}" sheetId="${id}" state="${hidden.includes(name) ? "hidden" : "visible"}" r:id="rId${id}"/>`,
    )}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships xmlns="${schemas}/package/2006/relationships">${each(
      (_, id) =>
        `<Relationship Id="rId${id}" Type="${relations}/worksheet" Target="worksheets/sheet${id}.xml"/>`,
    )}</Relationships>`,
  };
  names.forEach((name, index) => {
    files[`xl/worksheets/sheet${index + 1}.xml`] = sheetXml(sheets[name]);
  });
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)])),
  );
}

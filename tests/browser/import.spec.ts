import { publicFiles } from "../web/cli/shared-data.ts";
import { workbook } from "../web/io/workbook.ts";
import { expect, linkOf, resultOf, test } from "./support/lab.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const dialog = (page) => page.getByRole("dialog");

async function choose(page, file) {
  await button(page, "Import").click();
  await page.locator("dialog input[type=file]").setInputFiles(file);
}
const fileOf = (content, name = "data.csv") => ({
  name,
  mimeType: "",
  buffer: Buffer.from(content),
});

async function pickClass(page, side, name) {
  const select = page.getByLabel(`${side} class`);
  const text = await select.locator("option", { hasText: `${name} (` }).textContent();
  await select.selectOption({ label: text });
  await expect(select.locator("option:checked")).toHaveText(text);
}

async function use(page, expected) {
  await button(page, "Use these points").click();
  await expect(dialog(page)).toBeHidden();
  await expect.poll(() => resultOf(page)).toMatchObject(expected);
}

test("a pasted table is previewed as text, and its guesses can be changed", async ({
  page,
  open,
}) => {
  await open("v=1&dimensions=2&lift=radius");
  const text =
    "id\t<i>a</i>\tb\tc\tclass\n1\t1\t5\t2\tp\n2\t2\tNA\t3\tp\n3\t4\t1\t1\tq\n4\t5\t0\t7\tr\n";
  await page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
  await expect(dialog(page)).toContainText("Line 3: “b” is missing");
  await expect(dialog(page)).toContainText("id (row numbers)");

  await page.getByLabel("b", { exact: true }).uncheck();
  await pickClass(page, "Positive", "p");
  await pickClass(page, "Negative", "q");
  await expect(dialog(page)).toContainText("1 row of other classes");
  await use(page, { rows: 3, positiveRows: 2, features: ["<i>a</i>", "c"] });
});

test("columns of very different scales are standardized, unless the user declines", async ({
  page,
  open,
}) => {
  const file = fileOf("a,b,mass,class\n1.5,2,4100,p\n2.5,4,3000,p\n4,1,5200,q\n5,0.5,3900,q\n");
  const offer = page.getByRole("checkbox", { name: "Standardize features: their scales" });
  await open();
  await choose(page, file);
  await expect(offer).toBeChecked();
  await page.getByLabel("mass", { exact: true }).uncheck();
  await expect(offer).toBeHidden();
  await page.getByLabel("mass", { exact: true }).check();
  await use(page, { features: ["a", "b", "mass"] });
  expect(await linkOf(page)).toContain("standardize=true");

  await choose(page, file);
  await offer.uncheck();
  await use(page, { rows: 4 });
  expect(await linkOf(page)).not.toContain("standardize");
});

test("a GBK file leads to the encoding choice, and changes nothing until then", async ({
  page,
  open,
}) => {
  await open("v=1&overlap=0.3");
  const before = await linkOf(page);
  await choose(page, fileOf([...Buffer.from("1.5,"), 0xca, 0xc7, 10, 50, 44, 0xb7, 0xf1]));
  await expect(dialog(page).getByRole("alert")).toContainText("Choose its encoding");
  await expect(button(page, "Use these points")).toBeDisabled();
  expect(await linkOf(page)).toBe(before);

  await page.getByLabel("Encoding").selectOption({ label: "GBK" });
  await expect(page.getByLabel("Positive class").locator("option:checked")).toHaveText("是 (1)");
  await use(page, { rows: 2 });
});

test("a file dropped on the dialog replaces the one being read", async ({ page, open }) => {
  await open();
  await choose(page, fileOf("0.5,1.5,0\n1.5,2.5,1\n".repeat(500_000)));
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["1 1:1 2:2\n-1 2:3\n-1 1:4\n"], "small"));
    return transfer;
  });
  await dialog(page).dispatchEvent("drop", { dataTransfer });
  await expect(dialog(page)).toContainText("3 points with 2 features");
  await button(page, "Cancel").click();
  expect(await resultOf(page)).toMatchObject({ rows: 94 });
  // Only the engine's is left.
  await expect.poll(() => page.workers().length).toBe(1);
});

test("a large workbook loads", async ({ page, open }) => {
  await open("v=1&solvers=fisher");
  const rows = Array.from({ length: 20_000 }, (_, row) => [Math.sin(row), Math.cos(row), row % 2]);
  await choose(page, fileOf(workbook({ Data: [["a", "b", "label"], ...rows] }), "data.xlsx"));
  await use(page, { rows: 20_000, features: ["a", "b"] });
});

test("a saved experiment opens", async ({ page, open }) => {
  await open();
  await choose(page, fileOf("v=1&data=five-points\n", "saved.hyperplane"));
  await expect.poll(() => resultOf(page)).toMatchObject({ rows: 5 });
});

test("every public data file loads", async ({ page, open }) => {
  test.skip(publicFiles.length === 0, "../shared/data is not there");
  test.slow();
  await open("v=1&solvers=least-squares");
  for (const { path, args, rows, positiveRows, fits } of publicFiles) {
    const option = (name) => args.includes(name) && args[args.indexOf(name) + 1];
    await choose(page, path);
    await expect(dialog(page).getByRole("table")).toBeVisible();
    if (option("--positive")) await pickClass(page, "Positive", option("--positive"));
    if (option("--negative")) await pickClass(page, "Negative", option("--negative"));
    if (option("--features")) {
      const [first, last] = option("--features").split("-").map(Number);
      const boxes = await dialog(page).locator("table input[type=checkbox]").all();
      for (const box of [...boxes.slice(0, first - 1), ...boxes.slice(last)]) {
        if (await box.isVisible()) await box.uncheck();
      }
    }
    const b = expect.closeTo(fits["least-squares"].b, 4);
    await use(page, { rows, positiveRows, fits: [{ b }] });
  }
});

import fc from "fast-check";
import { expect, test } from "./support/lab.ts";

const typed = [
  "",
  "0",
  "1",
  "-1",
  "0.5",
  "2",
  "7",
  "1e-9",
  "1e999",
  "Infinity",
  "x",
  "<b>",
  "1,2",
  "a,b,y\n1,2,p\n2,1,q\n3,3,p",
];
const keys = [
  "ArrowLeft",
  "ArrowRight",
  "ArrowUp",
  "ArrowDown",
  "Enter",
  "Delete",
  "Escape",
  "Home",
  "End",
  "+",
  "Control+z",
  "Control+y",
];

/** Runs in the page: each triple of dice picks a control and what to do with it. */
async function pokeControls([rolls, texts]) {
  const { shadowRoot } = document.querySelector("hyperplane-lab");
  const pick = (items, die) => items[die % items.length];
  const fire = (target, ...types) => {
    for (const type of types) target.dispatchEvent(new Event(type, { bubbles: true }));
  };
  for (const [which, how] of rolls) {
    const scope = shadowRoot.querySelector("dialog[open]") ?? shadowRoot;
    const controls = [...scope.querySelectorAll("button, summary, select, input, textarea")].filter(
      (control) =>
        control.checkVisibility() && !control.matches(":disabled, [type=file], [readonly]"),
    );
    const control = pick(controls, which);
    if (control.matches("select")) control.selectedIndex = how % control.options.length;
    else if (control.matches("[type=range]"))
      control.value = +control.min + ((how % 101) / 100) * (control.max - control.min);
    else if (control.matches("textarea, [type=text], [type=number]"))
      control.value = pick(texts, how);
    else control.click();
    if (!control.matches("button, summary, [type=checkbox], [type=radio]"))
      fire(control, "input", "change");
    await new Promise((resolve) => setTimeout(resolve));

    // biome-ignore lint/performance/useDomNodeTextContent: only what is on screen counts.
    const text = shadowRoot.querySelector(".lab").innerText;
    const shown = text.match(/.{0,40}(NaN|undefined|\[object|Something went wrong|出错了).{0,80}/);
    const drawn = shadowRoot.querySelector("[d*=NaN], [style*=NaN], [transform*=NaN]");
    if (shown || drawn) return `${shown?.[0] ?? drawn.outerHTML} at ${location.hash}`;
  }
  return null;
}

test("three thousand random actions leave no error, hang or NaN", async ({
  page,
  open,
  context,
}) => {
  test.setTimeout(900_000);
  await context.grantPermissions(["clipboard-write"]);
  page.on("filechooser", () => {});
  // Small, so that software rendering keeps up; narrow, so that the controls are HTML.
  await page.setViewportSize({ width: 480, height: 800 });
  await open();
  const die = fc.noBias(fc.nat(9999));
  const dice = fc.tuple(die, die, die, die);
  const round = fc.tuple(fc.array(dice, { minLength: 26, maxLength: 26 }), dice);

  for (const [rolls, [x, y, dx, key]] of fc.sample(round, {
    seed: Number(process.env.SEED ?? 1),
    numRuns: 100,
  })) {
    expect(await page.evaluate(pokeControls, [rolls, typed])).toBeNull();
    await page.keyboard.press("Escape");
    await page.evaluate(() => scrollTo(0, 0));
    const scene = await page.locator(".viewport").first().boundingBox();
    const [left, top] = [scene.x + (x % scene.width), scene.y + (y % scene.height)];
    await page.mouse.click(left, top);
    await page.mouse.down();
    await page.mouse.move(left + (dx % 120) - 60, top + 20);
    await page.mouse.up();
    await page.keyboard.press(keys[key % keys.length]);
  }

  const rows = await page.locator("hyperplane-lab").evaluate(
    (lab) =>
      new Promise((resolve) => {
        lab.addEventListener(
          "result",
          ({ detail }) => detail.positiveRows === 11 && resolve(detail.rows),
        );
        lab.link = "v=1&positives=11";
      }),
  );
  expect(rows).toBe(51);
});

// Opening a link from the menu or the clipboard.
import { expect, linkOf, openOn, press, test } from "./fixtures.mjs";

test("a link is opened from the menu, or by pasting it after a press on a slider", async ({
  page,
  site,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const element = await openOn(page, site, "v=1");
  await press(element, "Open a link or file");
  const box = element.getByRole("dialog").getByRole("textbox");
  await box.fill("https://example.org/");
  await box.press("Enter");
  await expect(box).toHaveAttribute("aria-invalid", "true");
  await box.fill("https://example.org/nl/#v=1&data=moons&at=9&utm_source=mail");
  await box.press("Enter");
  await expect.poll(() => linkOf(element)).toBe("v=1&data=moons&at=9");
  await element.getByRole("slider", { name: "Learning rate" }).click();
  await page.evaluate(() => navigator.clipboard.writeText("https://example.org/#v=1&data=xor&at=3"));
  await page.keyboard.press("Control+v");
  await expect.poll(() => linkOf(element)).toBe("v=1&data=xor&at=3");
});

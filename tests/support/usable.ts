import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const FRAMES = 'html, dialog[open]';
const TABLES = 'div:has(> table.stacked)';
const PHONE_WIDTH = 500;

/** No serious axe finding, and nothing that makes the page, a dialog or a phone's table scroll sideways. */
export async function expectUsable(page: Page): Promise<void> {
  await page.getByRole('heading', { level: 1 }).waitFor();
  // No page has a frame, so axe need not open a second tab to join their findings.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  const isPhone = page.viewportSize()!.width < PHONE_WIDTH;
  const overflows = await page.locator(isPhone ? `${FRAMES}, ${TABLES}` : FRAMES).evaluateAll((frames) =>
    frames.flatMap((frame) => {
      const pixels = frame.scrollWidth - frame.clientWidth;
      const isCause = (node: Element) =>
        node instanceof HTMLElement &&
        node.scrollWidth > node.clientWidth + 1 &&
        getComputedStyle(node).overflowX === 'visible';
      const causes = [...frame.querySelectorAll('*')]
        .filter(isCause)
        .slice(-3)
        .map(({ outerHTML }) => outerHTML.slice(0, 80));
      return pixels > 0
        ? `${frame.ariaLabel ?? frame.tagName} is ${pixels} pixels too wide: ${causes.join(' ')}`
        : [];
    }),
  );
  const faults = [...serious.map(({ id, nodes }) => `${id}: ${nodes[0]!.html}`), ...overflows];
  expect.soft(faults, page.url()).toEqual([]);
}

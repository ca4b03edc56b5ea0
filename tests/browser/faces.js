// Which of the site's faces a page has fetched.

/**
 * The uncut ones. Each is about 20 kB, and the whole page is laid out again when it comes.
 * `tools/fonts.js` lists the characters that need none.
 */
export async function wholeFacesIn(page) {
  const ranges = await page.evaluate(() =>
    [...document.fonts]
      .filter(({ status }) => status !== "unloaded")
      .map(({ family, weight, unicodeRange }) => ({
        face: `${family} ${weight}`,
        unicodeRange,
      })),
  );
  // Only a cut face has the space.
  return ranges
    .filter(({ unicodeRange }) => !/U\+20\b/.test(unicodeRange))
    .map(({ face }) => face);
}

// Copies text, also over plain HTTP, where there is no clipboard API.

/**
 * @param {HTMLTextAreaElement} source Its text is left selected.
 * @returns {Promise<boolean>} Whether it was copied.
 */
export async function copyFrom(source) {
  const focused = document.activeElement;
  source.focus({ preventScroll: true });
  source.setSelectionRange(0, source.value.length);
  const copied = document.execCommand("copy") || (await copyByApi(source.value));
  if (copied && focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return copied;
}

/** @param {string} text */
async function copyByApi(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

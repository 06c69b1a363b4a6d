/** Copies a field's text, and returns what to tell the player. */
export async function copyLink(field: HTMLInputElement): Promise<string> {
  return (await copy(field)) ? "Link copied." : "The link is selected: copy it with your keyboard.";
}

async function copy(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // The old way needs no permission, so it works in frames and over plain http.
    field.focus();
    field.select();
    return document.execCommand("copy");
  }
}

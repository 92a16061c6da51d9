// Puts the sheet on paper, by way of the PDF where the browser cannot print it true.

let isSaving = false;

export async function printSheet(button) {
  const note = document.getElementById("prints-by-pdf");
  if (getComputedStyle(note).display === "none") return print();
  if (isSaving) return;
  isSaving = true;
  const isSaved = await savePdf(button.dataset.pdf);
  isSaving = false;
  // Offline, or with a title in letters that the PDF lacks, the browser's own print is the best there is.
  if (!isSaved) print();
}

// Fetched and not followed, so that no failure takes the page away.
async function savePdf(address) {
  try {
    const [response, { saveFile }] = await Promise.all([fetch(address), import("./save-file.js")]);
    if (response.ok) await saveFile(response);
    return response.ok;
  } catch {
    return false;
  }
}

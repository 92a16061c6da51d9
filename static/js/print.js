// Puts the sheet on paper.

export function printSheet() {
  print();
}

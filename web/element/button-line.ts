// A button on a line of its own, under the words of a problem.

export function buttonLine(label: string, action: () => void): Node[] {
  const button = document.createElement("button");
  button.textContent = label;
  button.addEventListener("click", action);
  return [document.createElement("br"), button];
}

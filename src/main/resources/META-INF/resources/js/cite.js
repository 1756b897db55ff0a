import { button } from "./dom.js";

/**
 * Copies a citation as plain text and with its italics, but without the page's fonts and colours.
 * The copy event serves on plain HTTP too, where the clipboard's own interface is withheld.
 * @param {Element} citation
 */
function copy(citation) {
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", citation.textContent ?? "");
    event.clipboardData?.setData("text/html", citation.innerHTML);
    event.preventDefault();
  };
  getSelection()?.selectAllChildren(citation);
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return copied;
}

const news = document.createElement("output");
news.className = "hint";
for (const citation of document.querySelectorAll(".citation")) {
  const control = button("Copy", () => {
    control.after(news);
    news.textContent = copy(citation) ? " Copied." : " It is selected, ready to copy.";
  });
  control.className = "copy";
  control.ariaLabel = `Copy: ${citation.parentElement?.previousElementSibling?.textContent}`;
  citation.after(" ", control);
}

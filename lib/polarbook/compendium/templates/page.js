// What every page does, in the book and alone. Without scripts, each can still be read.
(() => {
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];

  // A figure opens at full size over the page.
  function enlarge(event) {
    event.preventDefault();
    const dialog = Object.assign(document.createElement("dialog"), { className: "enlarged" });
    const close = Object.assign(document.createElement("button"), { textContent: "Close" });
    dialog.append(close, event.currentTarget.querySelector("img").cloneNode());
    dialog.addEventListener("click", () => dialog.close());
    dialog.addEventListener("close", () => dialog.remove());
    document.body.append(dialog);
    dialog.showModal();
  }
  for (const image of all("article figure > img")) {
    const link = Object.assign(document.createElement("a"), { className: "enlarge" });
    image.replaceWith(link);
    link.append(image);
    link.href = image.src;
    link.addEventListener("click", enlarge);
  }

  // A link to a claim opens the fold that holds it, and its code.
  function reveal() {
    const target = document.getElementById(decodeURIComponent(location.hash.slice(1)));
    if (!target?.matches(".claim")) return;
    target.hidden = false;
    for (let tag = target; (tag = tag.closest("details")); tag = tag.parentElement) tag.open = true;
    target.scrollIntoView({ behavior: "instant" });
  }
  for (const kind of ["load", "hashchange"]) addEventListener(kind, reveal);
  addEventListener("load", () => window.MathJax?.startup?.promise.then(reveal));

  // A narrow column must not break a short label, or stack a long one word by word.
  for (const cell of all(".result-table .dataframe td")) {
    cell.className = cell.textContent.length > 15 ? "long" : "short";
  }

  // A word of code may break only if it is longer than a phone's line.
  for (const word of all("code .pre")) {
    if (word.textContent.length > 36) word.style.whiteSpace = "normal";
  }

  // A table that is wider than its column says so.
  const widths = new ResizeObserver((changes) => {
    for (const { target } of changes) {
      const box = target.closest(".result-table, .pst-scrollable-table-container");
      const scrolls = box.scrollWidth > box.clientWidth + 1;
      box.classList.toggle("scrolls", scrolls);
      box.tabIndex = scrolls ? 0 : -1;
    }
  });
  for (const box of all(".result-table, .pst-scrollable-table-container")) widths.observe(box);

  // The list of claims shows those that match its menus.
  for (const list of all(".claim-list")) {
    const menus = all("select", list);
    const claims = all(".claim", list);
    const filter = () => {
      for (const claim of claims) {
        claim.hidden = menus.some((menu) => menu.value && claim.dataset[menu.name] !== menu.value);
      }
      const shown = claims.filter((claim) => !claim.hidden).length;
      list.querySelector("output").value = `${shown} of ${claims.length} claims`;
    };
    list.querySelector(".filters").hidden = false;
    list.addEventListener("change", filter);
    addEventListener("pageshow", filter);
  }

  // From disk, a browser shows a linked notebook and will not read it for us, but it does load
  // scripts. So each download has a twin script, which hands over its bytes.
  function downloadFromDisk(event) {
    event.preventDefault();
    const { href, pathname } = event.currentTarget;
    window.saveDownload = (base64) => {
      const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
      const download = decodeURIComponent(pathname.split("/").pop());
      const file = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
      Object.assign(document.createElement("a"), { href: file, download }).click();
    };
    document.head.append(Object.assign(document.createElement("script"), { src: `${href}.js` }));
  }
  if (location.protocol === "file:") {
    for (const link of all("a.download")) link.addEventListener("click", downloadFromDisk);
    // Nor can Sphinx's search read the pages to quote them.
    if (typeof DOCUMENTATION_OPTIONS === "object") DOCUMENTATION_OPTIONS.SHOW_SEARCH_SUMMARY = false;
  }
})();

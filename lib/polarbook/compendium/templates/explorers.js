// Draw the interactive charts. In the book each is followed by a still picture, for print.

// Give the views the width of their column, less whatever their axes then stick out.
async function fit(holder, { view, vgSpec }) {
  const widths = (vgSpec.signals ?? []).filter((signal) => signal.init?.includes("containerSize"));
  const resize = (width) => {
    for (const { name } of widths) view.signal(name, width);
    return view.resize().runAsync();
  };
  await resize(holder.clientWidth);
  const excess = holder.querySelector("svg").getAttribute("width") - holder.clientWidth;
  if (excess > 0) await resize(holder.clientWidth - excess);
}

// A finger cannot hover, so a tap shows the tooltip, and the next tap or a scroll hides it.
function answerTaps(view) {
  const tooltip = (event, item) => view.tooltip()(null, event, item, item?.tooltip);
  view.addEventListener("click", tooltip);
  for (const kind of ["pointerdown", "wheel"]) document.addEventListener(kind, tooltip);
}

async function draw(holder) {
  holder.classList.add("live");
  const options = { mode: "vega-lite", actions: false, renderer: "svg" };
  const chart = await vegaEmbed(holder, JSON.parse(holder.dataset.spec), options);
  answerTaps(chart.view);
  await fit(holder, chart);
  new ResizeObserver(() => holder.clientWidth && fit(holder, chart)).observe(holder);
  holder.classList.add("ready");
}

for (const holder of document.querySelectorAll(".explorer")) {
  draw(holder).catch((error) => {
    holder.classList.remove("live");
    console.error(error);
  });
}

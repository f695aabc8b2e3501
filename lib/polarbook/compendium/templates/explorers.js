// Each explorer is followed by a still picture, which stays for print and without scripts.
for (const holder of document.querySelectorAll(".explorer")) {
  holder.classList.add("live");
  vegaEmbed(holder, JSON.parse(holder.dataset.spec), { actions: false, renderer: "svg" }).catch(
    (error) => {
      holder.classList.remove("live");
      console.error(error);
    },
  );
}

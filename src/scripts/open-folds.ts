/** Not every browser opens a closed section when a link points into it. */
function reveal(): void {
  const target = document.getElementById(location.hash.slice(1));
  let fold = target?.closest("details:not([open])");
  if (!fold) return;
  for (; fold; fold = fold.closest("details:not([open])")) fold.setAttribute("open", "");
  target?.scrollIntoView();
}

addEventListener("hashchange", reveal);
reveal();

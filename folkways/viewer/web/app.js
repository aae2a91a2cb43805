"use strict";
// Every page works without this. It adds keys, keeps the scroll while stepping, and follows a live run.
const $ = (selector) => document.querySelector(selector);
let latest = 0, waiting = Promise.resolve();

// What makes a control the same one on the next page.
const nameOf = (element) =>
  element.name || (element.matches("a, button") ? element.textContent.replace(/\s+/g, " ") : null);

async function swap(address, remember) {
  const turn = ++latest;
  const page = new DOMParser().parseFromString(await (await fetch(address)).text(), "text/html");
  if (turn !== latest) return;
  if (!page.querySelector("main")) return location.assign(address);
  const kept = [...document.querySelectorAll("[data-keep]")].map((list) => [list.dataset.keep, list.scrollTop]);
  const opened = [...document.querySelectorAll("details")].map((element) => element.open);
  const focused = nameOf(document.activeElement), scrolled = scrollY;
  $("main").replaceWith(page.querySelector("main"));
  [...document.querySelectorAll("main :is(a, select, input, button)")]
    .find((element) => focused && nameOf(element) === focused)?.focus();
  scrollTo(scrollX, scrolled);
  for (const [name, top] of kept) $(`[data-keep="${name}"]`)?.scrollTo(0, top);
  if (remember) history.pushState(null, "", address);
  else if (location.pathname === "/") document.querySelectorAll("details").forEach((box, at) => { box.open = opened[at]; });
  $("#fresh").hidden = true;
  reveal();
}

function reveal() {
  const list = $(".steps"), step = $(".steps [aria-current]");
  if (!step) return;
  const top = step.offsetTop - list.offsetTop;
  if (top < list.scrollTop || top + step.offsetHeight > list.scrollTop + list.clientHeight) {
    list.scrollTop = top - list.clientHeight / 2;
  }
}

function follow(link) {
  const address = new URL(link.getAttribute("href"), location);
  const within = address.pathname === location.pathname;
  return within ? swap(address, true).catch(() => location.assign(address)) : location.assign(address);
}

addEventListener("click", (event) => {
  const link = event.target.closest("main a:not([target], [download])");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  follow(link);
});
addEventListener("keydown", (event) => {
  if (event.target.matches("input, select") || event.ctrlKey || event.metaKey || event.altKey) return;
  const key = { j: "ArrowRight", k: "ArrowLeft" }[event.key] ?? event.key;
  const find = () => $(`[data-key="${CSS.escape(key)}"]`);
  if (key === "/" && $("[name=q]")) $("[name=q]").focus();
  // In turn, so that quick presses each take a step.
  else if (find()) waiting = waiting.then(() => find() && follow(find()));
  else return;
  event.preventDefault();
});
addEventListener("change", (event) => {
  if (!event.target.matches("form select")) return;
  if (event.target.name === "stage") swap(`?${new URLSearchParams({ stage: event.target.value })}`, true);
  else event.target.form.requestSubmit();
});
addEventListener("submit", (event) => {
  event.preventDefault();
  const filled = [...new FormData(event.target)].filter(([, value]) => value);
  const link = document.createElement("a");
  link.setAttribute("href", `${location.pathname}?${new URLSearchParams(filled)}`);
  follow(link);
});
addEventListener("popstate", () => swap(location.href));

const watch = setInterval(async () => {
  if (document.hidden) return;
  try {
    if ((await (await fetch("/state")).text()) === $("main").dataset.state) return;
    // A list must not move under the pointer, so only the overview renews itself.
    if (location.pathname === "/" && !document.activeElement.matches("select")) await swap(location.href);
    else $("#fresh").hidden = false;
  } catch {
    clearInterval(watch);
    $("#gone").hidden = false;
  }
}, 2000);
reveal();

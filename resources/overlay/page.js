// Which page this is, and what its address asks for.
const root = document.documentElement;

export const { piece } = root.dataset;
export const holes = JSON.parse(root.dataset.holes);

// The values of a setting in the address, such as `?name=Sam&name=Kit`.
export function asked(setting) {
  return new URLSearchParams(location.search).getAll(setting);
}

// How many pixels 1rem is: ten, at the page's own width.
export function rem() {
  return (10 * innerWidth) / root.dataset.width;
}

export function scaleToWindow() {
  root.style.fontSize = `${rem()}px`;
}

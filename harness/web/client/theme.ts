import { recall, remember } from "./storage.ts";

const { dataset } = document.documentElement;

export function restoreTheme(): void {
  const theme = recall<string>("theme");
  if (theme) dataset.theme = theme;
}

export function toggleTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  dataset.theme = (dataset.theme ?? system) === "dark" ? "light" : "dark";
  remember("theme", dataset.theme === system ? undefined : dataset.theme);
}

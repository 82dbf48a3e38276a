import type { SolutionBody } from "../../present/api-client.ts";
import type { Html } from "../html.ts";
import { all, byId, setMarkup } from "./dom.ts";
import { outdatedHtml } from "./report.ts";

/** The box under the editor for one press of Run or Submit. */
export class ResultBox {
  isOver = false;
  private readonly element = document.createElement("div");
  /** What has happened to the golfer's entry since the verdict. */
  private news: string | undefined;

  constructor(
    readonly body: SolutionBody,
    onCancel: () => void,
  ) {
    byId("result").prepend(this.element);
    this.element.addEventListener("click", ({ target }) => {
      if ((target as Element).closest("[data-cancel]")) onCancel();
    });
  }

  show(content: Html): void {
    if (setMarkup(this.element, content)) this.element.scrollIntoView({ block: "nearest" });
  }

  /** Changes the words of a wait. Its button stays, so that a press on it is not lost. */
  showProgress(text: string): void {
    const words = this.element.querySelector(".waiting")?.firstChild;
    if (words && words.textContent !== text) words.textContent = text;
  }

  finish(content: Html): void {
    if (this.isOver) return;
    this.isOver = true;
    this.show(content);
    // A long answer opens at its first difference.
    for (const value of all(".half .value", this.element)) {
      const change = value.querySelector<HTMLElement>("ins, del") ?? this.element.querySelector("ins, del");
      if (change) value.scrollTop = change.offsetTop - value.clientHeight / 2;
    }
  }

  remove(): void {
    this.element.remove();
  }

  outdate(news: string): void {
    if (this.isOver) this.news = news;
  }

  /** Marks a report that is no longer about `request`, or no longer true. */
  compareWith(request: SolutionBody): void {
    const isSame = JSON.stringify(request) === JSON.stringify({ ...this.body, tryInput: undefined });
    const reason = this.news ?? (isSame ? undefined : "The solution in the editor has changed since.");
    for (const report of all(".report", this.element).filter(({ dataset }) => dataset.outdated !== reason)) {
      report.querySelector(".outdated")?.remove();
      if (reason === undefined) delete report.dataset.outdated;
      else {
        report.dataset.outdated = reason;
        report.insertAdjacentHTML("afterbegin", outdatedHtml(reason));
      }
    }
  }
}

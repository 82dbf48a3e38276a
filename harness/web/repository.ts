// The repository of a contest that is entered by pull request. The editor links to it too, so this uses nothing of Node's.
import { InputError } from "../errors.ts";

export interface Repository {
  /** Such as https://github.com/club/contest. */
  url: string;
  branch: string;
}

export function repositoryAt(address: string, branch = "main"): Repository {
  const url = address.replace(/(\.git)?\/*$/, "");
  if (!/^https:\/\/[\w.-]+(:\d+)?\/[\w.-]+\/[\w.-]+$/.test(url))
    throw new InputError(
      `--repository ${address}: write its address, such as https://github.com/OWNER/NAME.`,
    );
  return { url, branch };
}

/** One of GitHub's pages about the branch: its files, the form for a new file, or the one for uploads. */
export const pageIn = ({ url, branch }: Repository, page: "tree" | "new" | "upload", path = "") =>
  `${url}/${page}/${[branch, path].filter(Boolean).join("/").split("/").map(encodeURIComponent).join("/")}`;

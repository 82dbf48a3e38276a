import { init } from "../operations/init.ts";
import { tempFolder } from "./contest.ts";

/** A contest as `golf init` makes it. It names a source of golf, since packing a copy takes a second. */
export const scaffoldedContest = async () => (await init(tempFolder(), { harness: "github:club/golf" })).root;

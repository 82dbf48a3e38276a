// The worker that reads PNG and Netpbm, and makes the pictures of a report.
import * as raster from "../../../challenge/image/raster-script.ts";
import { serveCode } from "./code.ts";

serveCode(async () => raster);

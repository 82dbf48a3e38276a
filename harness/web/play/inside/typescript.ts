// The worker for a challenge's TypeScript, whose scripts come with its requests.
import { serveCode } from "./code.ts";

serveCode(async () => ({}));

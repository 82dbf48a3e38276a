import { TestRunner } from "vitest";
import { KNOWN_FACTS } from "../files/machine-facts.ts";
import { BUILT_IN, languageNamed } from "../languages/index.ts";
import { findToolchain } from "../languages/toolchains/toolchain.ts";
import { findSandbox } from "../sandbox/availability.ts";
import { which } from "../sandbox/which.ts";

// For `test.skipIf`. A missing tool skips its tests visibly; under CI nothing skips, so it fails them.
const lacks = (isPresent) => !isPresent && !process.env.CI;

export const lacksCommand = (command) => lacks(which(command));

/** No package holds its interpreter, so its tests skip where that is missing, in CI too. */
export const isUnpackaged = ({ tool }) => !tool.apt && !tool.conda;

// Some tools take seconds to give their version, so each is asked once.
const toolchains = new Map();

export async function lacksLanguage(name) {
  const language = languageNamed(name, BUILT_IN);
  if (!toolchains.has(language))
    toolchains.set(
      language,
      findToolchain(language, KNOWN_FACTS).catch(() => false),
    );
  const isPresent = await toolchains.get(language);
  return isUnpackaged(language) ? !isPresent : lacks(isPresent);
}

export const lacksSandbox = lacks((await findSandbox("auto")).sandbox.kind !== "none");

export const SANDBOX_MODE = lacksSandbox ? "off" : "required";

/** For commands that require the sandbox by default. */
export const SANDBOX = ["--sandbox", SANDBOX_MODE];

/** Skips the test that is running. It is for a helper that needs a tool, so that its callers need not know. */
export const skipTestIf = (isLacking, tool) =>
  TestRunner.getCurrentTest().context.skip(isLacking, `${tool} is missing`);

export const needCommand = (command) => skipTestIf(lacksCommand(command), command);

export const needLanguage = async (name) => skipTestIf(await lacksLanguage(name), name);

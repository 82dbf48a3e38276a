// The other tests of each language use the first sandbox that works, which is bubblewrap.
import { expect, test, vi } from "vitest";
import { BUILT_IN } from "../../languages/index.ts";
import { doctor } from "../../operations/doctor.ts";
import { lacksSandboxNamed } from "../../testing/sandboxes.ts";
import { inThisSuite } from "../../testing/suites.ts";
import { lacksLanguage } from "../../testing/tools.ts";

test.skipIf(lacksSandboxNamed("landlock")).for(inThisSuite(BUILT_IN))(
  "$id passes its self-test under Landlock",
  async ({ id }, { skip }) => {
    skip(await lacksLanguage(id));
    vi.stubEnv("GOLF_SANDBOX", "landlock");
    const { sandbox, languages } = await doctor(undefined, "required", { languages: [id] });
    expect([sandbox.kind, languages[0].problem ?? languages[0].status]).toEqual(["landlock", "ok"]);
  },
);

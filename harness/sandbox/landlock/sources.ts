// The launcher's C files, which the build puts into the bundle as text.
import calls from "./launcher/calls.c?raw";
import callsHeader from "./launcher/calls.h?raw";
import changing from "./launcher/changing.c?raw";
import filter from "./launcher/filter.c?raw";
import inspecting from "./launcher/inspecting.c?raw";
import known from "./launcher/known.c?raw";
import launcherHeader from "./launcher/launcher.h?raw";
import listings from "./launcher/listings.c?raw";
import main from "./launcher/main.c?raw";
import memory from "./launcher/memory.c?raw";
import opening from "./launcher/opening.c?raw";
import paths from "./launcher/paths.c?raw";
import rules from "./launcher/rules.c?raw";
import scratch from "./launcher/scratch.c?raw";
import signals from "./launcher/signals.c?raw";
import starting from "./launcher/starting.c?raw";
import user from "./launcher/user.c?raw";
import view from "./launcher/view.c?raw";

export const LAUNCHER_SOURCES = {
  "calls.c": calls,
  "calls.h": callsHeader,
  "changing.c": changing,
  "filter.c": filter,
  "inspecting.c": inspecting,
  "known.c": known,
  "launcher.h": launcherHeader,
  "listings.c": listings,
  "main.c": main,
  "memory.c": memory,
  "opening.c": opening,
  "paths.c": paths,
  "rules.c": rules,
  "scratch.c": scratch,
  "signals.c": signals,
  "starting.c": starting,
  "user.c": user,
  "view.c": view,
};

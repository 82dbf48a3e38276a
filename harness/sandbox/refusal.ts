// What happens when a process starts a command that its confinement refuses.

/** Nothing else sends this signal, and runtimes leave it alone. Shells know it only by its number. */
export const REFUSAL_SIGNAL = 16;

/**
 * Stands in for each refused command. It ends the sandbox's whole process group, since whatever started it could hide a
 * message or an exit status.
 */
export const REFUSAL_SCRIPT = `#!/bin/sh
echo "\${0##*/}: cannot be started here" >&2
kill -${REFUSAL_SIGNAL} 0
`;

/** The status of a sandbox that was ended for this reason. */
export const REFUSAL_STATUS = 128 + REFUSAL_SIGNAL;

export const isRefusal = (status: number) => status === REFUSAL_STATUS;

/** A start that the operator can mend. It is printed without a stack trace. */
export class StartupError extends Error {}

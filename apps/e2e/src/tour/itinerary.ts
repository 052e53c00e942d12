import { matchRoutes } from "react-router-dom";

/** A parameter that picks a record, where others pick a tab or a kind. */
const RECORD_PARAMETER = /(id|username)$/i;

/** How many records of a kind are searched for a link that the first lacked. */
const MAX_EXAMPLES = 6;

export interface TourRoute {
  path: string;
  /** Pages may link to it, but the tour does not open it. */
  isSkipped?: boolean;
}

/**
 * Which addresses to open so as to see every route. A route with no required
 * parameter is opened directly, and the others by the links that pages hold.
 */
export class Itinerary {
  /** Addresses by the screen they show: the route, with its tab if any. */
  private screens = new Map<string, string[]>();
  private opened = new Set<string>();
  private reached = new Set<string>();

  constructor(private routes: TourRoute[]) {
    for (const { path } of routes) {
      const address = path.replace(/\/:\w+\?/g, "");
      if (!/[:*]/.test(address)) this.add(address);
    }
  }

  /** Returns false if the address matches no route. */
  add(address: string): boolean {
    const [match] = matchRoutes(this.routes, address) ?? [];
    if (!match) return false;
    if (match.route.isSkipped) return true;

    const [tab = ""] = /\?.*/.exec(address) ?? [];
    const page = match.route.path.replace(/\/:(\w+)\??/g, (_, name) => {
      const value = match.params[name];
      if (!value) return "";
      return RECORD_PARAMETER.test(name) ? `/:${name}` : `/${value}`;
    });
    const screen = page + tab;
    const examples = this.screens.get(screen) ?? [];
    if (examples.length < MAX_EXAMPLES && !examples.includes(address)) {
      this.screens.set(screen, [...examples, address]);
    }
    this.reached.add(match.route.path);
    return true;
  }

  /** Each screen once; then its other examples, while a route is unreached. */
  next() {
    const depth = this.unreached().length ? MAX_EXAMPLES : 1;
    for (let example = 0; example < depth; example++) {
      for (const [screen, addresses] of this.screens) {
        const address = addresses[example];
        if (!address || this.opened.has(address)) continue;
        this.opened.add(address);
        return { screen, address, isNewScreen: example === 0 };
      }
    }
    return undefined;
  }

  unreached(): string[] {
    return this.routes
      .filter(({ isSkipped }) => !isSkipped)
      .map(({ path }) => path)
      .filter((path) => !this.reached.has(path));
  }
}

/** The promised paths that no route declares. Parameters' names do not count. */
export function undeclared(promised: string[], routes: TourRoute[]): string[] {
  const declared = new Set(routes.flatMap(({ path }) => shapesOf(path)));
  return promised.filter((path) =>
    shapesOf(path).some((shape) => !declared.has(shape)),
  );
}

/** `/list/:type?` is both `/list/:` and `/list`. */
function shapesOf(path: string): string[] {
  const shorter = path.replace(/\/:\w+\?$/, "");
  const shape = path.replace(/:\w+\??/g, ":");
  return shorter === path ? [shape] : [shape, ...shapesOf(shorter)];
}

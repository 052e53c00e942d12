import {
  PROJECT_REQUEST_PATH,
  requestPath,
  type Audience,
} from "@ronda/domain";

/** A company finds a request in the list of its own. */
export function requestPathFor(audience: Audience, id: string): string {
  return audience === "internal" ? requestPath(id) : PROJECT_REQUEST_PATH;
}

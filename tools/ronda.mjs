#!/usr/bin/env node
import { stopWithParent } from "./stop-with-parent.mjs";

stopWithParent();
await import(new URL("../dist/apps/api/main.js", import.meta.url).href);

import type { Feature } from "@ronda/views";

/** What the shell loads. A feature joins by having a `feature.ts`. */
export const features = Object.values(
  import.meta.glob<Feature>("./features/*/feature.{ts,tsx}", {
    eager: true,
    import: "feature",
  }),
);

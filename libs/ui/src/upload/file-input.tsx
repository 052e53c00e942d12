import type { ComponentProps } from "react";

type FileInputProps = ComponentProps<"input"> & {
  onFiles: (files: File[]) => void;
};

/** The browser's file picker, for a visible button to `click()`. */
export function FileInput({ onFiles, ...props }: FileInputProps) {
  return (
    <input
      type="file"
      hidden
      multiple
      {...props}
      onChange={({ target }) => {
        onFiles(Array.from(target.files ?? []));
        // Otherwise choosing the same file again would not be a change.
        target.value = "";
      }}
    />
  );
}

import Box from "@mui/material/Box";
import Skeleton from "@mui/material/Skeleton";
import type { AttachedFile } from "@ronda/domain";
import { useEffect, useEffectEvent, useState } from "react";
import type { SignFile } from "./file-access";

interface SignedPictureProps {
  file: AttachedFile;
  sign: SignFile;
  alt: string;
  maxHeight?: number;
  onError: () => void;
}

/** Signs once, when it appears. It cannot load lazily: the URL would expire. */
export function SignedPicture(props: SignedPictureProps) {
  const { file, sign, alt, maxHeight, onError } = props;
  const [source, setSource] = useState<string>();
  const load = useEffectEvent(() => sign(file).then(setSource, onError));

  useEffect(() => void load(), []);

  if (!source)
    return <Skeleton variant="rectangular" width={280} height={96} />;
  return (
    <Box
      component="img"
      src={source}
      alt={alt}
      draggable={false}
      onError={onError}
      sx={{ display: "block", mx: "auto", maxWidth: "100%", maxHeight }}
    />
  );
}

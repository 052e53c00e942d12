import PostAdd from "@mui/icons-material/PostAddRounded";
import Button from "@mui/material/Button";
import IconButton from "@mui/material/IconButton";
import useMediaQuery from "@mui/material/useMediaQuery";
import { useUser } from "@ronda/auth";
import { PROJECT_REQUEST_PATH } from "@ronda/domain";
import type { Feature } from "@ronda/views";
import { Link } from "react-router-dom";
import { mayOpen } from "../routing/may-open";
import { useTexts } from "./texts";

const LINK = { component: Link, to: PROJECT_REQUEST_PATH };

/** Shown where the portal has that page, and the user may open it. */
export function ProjectRequestButton({ features }: { features: Feature[] }) {
  const t = useTexts();
  const user = useUser();
  const hasRoom = useMediaQuery(({ breakpoints }) => breakpoints.up("sm"));
  const route = features
    .flatMap(({ routes }) => routes)
    .find(({ path }) => path === PROJECT_REQUEST_PATH);
  if (!route || !mayOpen(user, route)) return null;

  return hasRoom ? (
    <Button {...LINK} variant="outlined" size="small" sx={{ mr: 1 }}>
      {t("projectRequest")}
    </Button>
  ) : (
    <IconButton {...LINK} aria-label={t("projectRequest")}>
      <PostAdd fontSize="small" />
    </IconButton>
  );
}

import Following from "@mui/icons-material/NotificationsActiveRounded";
import Follow from "@mui/icons-material/NotificationsNoneRounded";
import Button from "@mui/material/Button";
import type { Program, ProgramAction } from "@ronda/contract";
import {
  checklistPath,
  profilingFormPath,
  profilingPath,
  reportPath,
} from "@ronda/domain";
import { toast } from "@ronda/notifications";
import { Link } from "react-router-dom";
import { useFollowProgram } from "../endpoints";
import { useTexts } from "./texts";

export function GuardianActions({ program }: { program: Program }) {
  const t = useTexts();
  const { _id: id, type } = program;
  const may = (action: ProgramAction) =>
    program.allowed_actions.includes(action);
  const isProfiling = type === "profile";

  return (
    <>
      {may("follow") && <FollowButton program={program} />}
      {may("mark_checklist") && (
        <Button component={Link} to={checklistPath(id)} variant="outlined">
          {t("checklist")}
        </Button>
      )}
      {may("read_profiling") && (
        <Button component={Link} to={profilingPath(id)} variant="outlined">
          {t("entries")}
        </Button>
      )}
      {may(isProfiling ? "report_entry" : "submit_report") && (
        <Button
          component={Link}
          to={isProfiling ? profilingFormPath(id) : reportPath(id)}
          variant="contained"
        >
          {t("submitReport")}
        </Button>
      )}
    </>
  );
}

function FollowButton({ program }: { program: Program }) {
  const t = useTexts();
  const [send, { isLoading }] = useFollowProgram();
  const { _id: id, is_following: isFollowing } = program;

  async function toggle() {
    const body = { is_following: !isFollowing };
    const { error } = await send({ params: { id }, body });
    if (!error) toast.success(t(isFollowing ? "unfollowed" : "followed"));
  }

  return (
    <Button
      variant="outlined"
      startIcon={isFollowing ? <Following /> : <Follow />}
      loading={isLoading}
      onClick={toggle}
    >
      {t(isFollowing ? "unfollow" : "follow")}
    </Button>
  );
}

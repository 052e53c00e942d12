import DoneAll from "@mui/icons-material/DoneAllRounded";
import Button, { type ButtonProps } from "@mui/material/Button";
import { useInbox, useReadAll } from "./endpoints";
import { useTexts } from "./texts";

export function ReadAllButton(props: Pick<ButtonProps, "size" | "variant">) {
  const t = useTexts();
  const { unread } = useInbox();
  const [readAll, { isLoading }] = useReadAll();

  return (
    <Button
      {...props}
      startIcon={<DoneAll />}
      disabled={unread === 0}
      loading={isLoading}
      onClick={() => readAll()}
    >
      {t("readAll")}
    </Button>
  );
}

import Lock from "@mui/icons-material/LockRounded";
import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Checkbox from "@mui/material/Checkbox";
import FormControlLabel from "@mui/material/FormControlLabel";
import ToggleButton from "@mui/material/ToggleButton";
import ToggleButtonGroup from "@mui/material/ToggleButtonGroup";
import Typography from "@mui/material/Typography";
import { isApiError, showFieldErrors } from "@ronda/api-client";
import type { Finding, NewComment } from "@ronda/contract";
import { toast } from "@ronda/notifications";
import { useController } from "react-hook-form";
import { EvidenceEditor } from "../../evidence";
import { useComment } from "../endpoints";
import { INTERNAL_LOOK } from "./internal-look";
import { useTexts } from "./texts";
import { useCommentForm } from "./use-comment-form";

export function Composer({ finding }: { finding: Finding }) {
  const t = useTexts();
  const [comment, { isLoading }] = useComment();
  const { form, clear } = useCommentForm(finding._id);
  const { control, formState } = form;
  const {
    field: { ref: editor, value, onChange },
    fieldState: { error },
  } = useController({ control, name: "content" });
  const internal = useController({ control, name: "internal" }).field;
  const needsInfo = useController({ control, name: "needs_info" }).field;
  const mayAsk =
    !internal.value && finding.allowed_actions.includes("request_info");
  const isAsking = mayAsk && needsInfo.value;
  const publicLabel = isAsking ? "sendQuestion" : "sendComment";

  async function send(values: NewComment) {
    const { error } = await comment({
      params: { id: finding._id },
      body: { ...values, needs_info: isAsking },
    });
    if (!error) return clear();
    if (isApiError(error) && !showFieldErrors(form, error))
      toast.error(error.message);
  }

  return (
    <Box
      component="form"
      noValidate
      onSubmit={form.handleSubmit(send)}
      sx={[
        {
          display: "grid",
          gridTemplateColumns: "minmax(0, 1fr)",
          gap: 1.5,
          p: 1.5,
          border: 1,
          borderColor: "divider",
          borderRadius: 1.25,
          bgcolor: "background.subtle",
        },
        internal.value && INTERNAL_LOOK,
      ]}
    >
      {finding.allowed_actions.includes("internal_note") && (
        <Box
          sx={{
            display: "flex",
            flexWrap: "wrap",
            alignItems: "center",
            gap: "4px 12px",
          }}
        >
          <ToggleButtonGroup
            exclusive
            size="small"
            aria-label={t("audience")}
            value={internal.value}
            onChange={(_, value: boolean | null) =>
              internal.onChange(value ?? internal.value)
            }
            sx={{ bgcolor: "background.paper" }}
          >
            <ToggleButton value={false}>{t("comment")}</ToggleButton>
            <ToggleButton value={true}>
              <Lock sx={{ fontSize: 14, mr: 0.5 }} />
              {t("internal")}
            </ToggleButton>
          </ToggleButtonGroup>
          <Typography variant="body2" color="textSecondary">
            {t(internal.value ? "hidden" : "shown")}
          </Typography>
        </Box>
      )}
      {/* What was typed during a send would be cleared with the comment. */}
      <div inert={isLoading}>
        <EvidenceEditor
          hideLabel
          minRows={3}
          ref={editor}
          placeholder={t(internal.value ? "internalHint" : "commentHint")}
          label={t(internal.value ? "internal" : "comment")}
          value={value}
          onChange={onChange}
          error={error?.message}
        />
      </div>
      <Box
        sx={{ display: "flex", flexWrap: "wrap", alignItems: "center", gap: 1 }}
      >
        {mayAsk && (
          <FormControlLabel
            label={t("needsInfo")}
            control={
              <Checkbox
                checked={needsInfo.value}
                onChange={needsInfo.onChange}
              />
            }
            sx={{ my: -0.5 }}
          />
        )}
        <Button
          type="submit"
          variant="outlined"
          loading={formState.isSubmitting}
          sx={{ ml: "auto" }}
        >
          {t(internal.value ? "sendInternal" : publicLabel)}
        </Button>
      </Box>
    </Box>
  );
}

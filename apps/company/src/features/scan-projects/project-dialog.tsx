import Box from "@mui/material/Box";
import FormHelperText from "@mui/material/FormHelperText";
import Typography from "@mui/material/Typography";
import { contractResolver, showFieldErrors } from "@ronda/api-client";
import { ProjectInput, type Project } from "@ronda/contract";
import {
  DEFAULT_DUE_DAYS,
  projectPath,
  SEVERITY_BANDS,
  SEVERITY_LABELS,
} from "@ronda/domain";
import { toast } from "@ronda/notifications";
import {
  DecimalField,
  FormDialog,
  FormTextField,
  useLanguage,
} from "@ronda/ui";
import { useForm } from "react-hook-form";
import { useNavigate } from "react-router-dom";
import { useCreateProject, useUpdateProject } from "./endpoints";
import { useTexts } from "./texts";

interface ProjectDialogProps {
  /** Without one, a new project is made and opened. */
  project?: Project;
  onClose: () => void;
}

export function ProjectDialog({ project, onClose }: ProjectDialogProps) {
  const t = useTexts();
  const navigate = useNavigate();
  const [create] = useCreateProject();
  const [update] = useUpdateProject();
  const form = useForm<ProjectInput>({
    defaultValues: {
      name: project?.name ?? "",
      description: project?.description ?? "",
      due_days: project?.due_days ?? DEFAULT_DUE_DAYS,
    },
    resolver: contractResolver(ProjectInput),
  });

  async function save(body: ProjectInput) {
    const { data, error } = await (project
      ? update({ params: { id: project._id }, body })
      : create({ body }));
    if (!data) return showFieldErrors(form, error);
    if (!project) return navigate(projectPath(data.project._id));
    toast.success(t("saved"));
    onClose();
  }

  return (
    <FormDialog
      form={form}
      maxWidth="sm"
      title={t(project ? "editTitle" : "new")}
      confirmLabel={t(project ? "save" : "create")}
      onSubmit={save}
      onClose={onClose}
    >
      <FormTextField
        name="name"
        label={t("name")}
        required
        autoFocus
        autoComplete="off"
      />
      <FormTextField
        name="description"
        label={t("description")}
        multiline
        minRows={2}
      />
      <DaysToFix />
    </FormDialog>
  );
}

function DaysToFix() {
  const t = useTexts();
  const language = useLanguage();

  return (
    <Box component="fieldset" sx={{ m: 0, p: 0, border: 0, minWidth: 0 }}>
      <Typography component="legend" variant="subtitle1" sx={{ p: 0, mb: 1 }}>
        {t("daysToFix")}
      </Typography>
      <Box
        sx={{
          display: "grid",
          gridTemplateColumns: { xs: "1fr 1fr", sm: "repeat(4, 1fr)" },
          gap: 2,
        }}
      >
        {SEVERITY_BANDS.toReversed().map((band) => (
          <DecimalField
            key={band}
            name={`due_days.${band}`}
            label={SEVERITY_LABELS[band][language]}
          />
        ))}
      </Box>
      <FormHelperText>{t("daysToFixHint")}</FormHelperText>
    </Box>
  );
}

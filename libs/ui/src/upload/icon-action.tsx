import IconButton, { type IconButtonProps } from "@mui/material/IconButton";
import Tooltip from "@mui/material/Tooltip";

/** A small icon button, named by its tooltip. */
export function IconAction({
  label,
  ...props
}: { label: string } & Omit<IconButtonProps, "sx">) {
  return (
    <Tooltip title={label} disableInteractive>
      <IconButton
        sx={{ p: 0.875, "& .MuiSvgIcon-root": { fontSize: 18 } }}
        {...props}
      />
    </Tooltip>
  );
}

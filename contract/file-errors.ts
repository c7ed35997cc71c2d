const REASONS: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "part of that path is not a folder",
  EEXIST: "a file has that name",
  EISDIR: "it is a folder",
  EACCES: "you do not have the permission",
  EPERM: "you do not have the permission",
  EROFS: "its disk is read-only",
  ENOSPC: "its disk is full",
};

/** Why the system refused a file, to complete "Cannot read FILE: …". */
export function reasonOf({ code, message }: { readonly code?: string; readonly message: string }): string {
  return (code && REASONS[code]) || message;
}

import * as z from 'zod';

/** What the probe says: an interpreter, and what it has of a side's needs. */
export const Python = z.object({
  executable: z.string(),
  prefix: z.string(),
  virtual: z.boolean(),
  version: z.string(),
  /** Whether the project allows this version. */
  supported: z.boolean(),
  pytest: z.boolean(),
  pip: z.boolean(),
  sites: z.array(z.string()),
  unmet: z.record(z.string(), z.enum(['absent', 'other_version'])),
  /** The requirements that it was left without, since they could not be installed. The probe does not set this. */
  forgone: z.array(z.string()).optional(),
  /** Of pytest, of the requirements, and of installed copies of the project's packages. */
  versions: z.record(z.string(), z.string().nullable()),
  /** Packages that were installed from a folder: where their metadata lies, and the folder. */
  local: z.array(z.object({ info: z.string(), url: z.string() })),
});
export type Python = z.infer<typeof Python>;

/** What one side's install leaves for the other. `needs` is the digest of what it was made for. */
export const Offer = z.object({ needs: z.string(), python: Python });

/** Whether a variable, attribute or function is ours, and not the script's. */
export const isInternalName = (name: string): boolean => name.startsWith('_mcm_');

import type { VNode } from "preact";
import { api } from "../session.ts";
import { Action } from "../ui/actions.tsx";
import { useLoad } from "../ui/load.tsx";

export function BlockButton({ player, onChange }: { player: string; onChange?: () => void }): VNode | null {
  const blocks = useLoad(() => api.listBlocks());
  if (!blocks.value) return null;
  const isBlocked = blocks.value.players.some(({ id }) => id === player);
  async function toggle(): Promise<void> {
    await (isBlocked ? api.unblock(player) : api.block(player));
    blocks.wake();
    onChange?.();
  }
  return <Action run={toggle}>{isBlocked ? "Unblock" : "Block"}</Action>;
}

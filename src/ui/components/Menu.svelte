<script lang="ts" generics="Item extends { name: string; hint: string }">
  import { DropdownMenu } from 'bits-ui';

  interface Props {
    label: string;
    /** Of the items. The button stays, so that the focus can come back to it. */
    disabled?: boolean;
    items: readonly Item[];
    onchoose: (item: Item) => void;
  }

  const { label, disabled = false, items, onchoose }: Props = $props();
</script>

<div>
  <DropdownMenu.Root>
    <DropdownMenu.Trigger>{label} <span aria-hidden="true">▾</span></DropdownMenu.Trigger>
    <DropdownMenu.Content loop align="end" sideOffset={6} collisionPadding={6} preventScroll={false}>
      {#each items as item (item.name)}
        <DropdownMenu.Item {disabled} onSelect={() => onchoose(item)}>
          {item.name}
          <small class="hint">{item.hint}</small>
        </DropdownMenu.Item>
      {/each}
    </DropdownMenu.Content>
  </DropdownMenu.Root>
</div>

<style>
  div :global([role='menu']) {
    z-index: 1;
    width: 18rem;
    padding: var(--space-1);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-l);
    background: var(--surface);
  }

  div :global([role='menuitem']) {
    display: grid;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    font-weight: 550;
    cursor: pointer;
  }

  div :global([data-highlighted]) {
    background: var(--sunken);
  }

  small {
    font-weight: 400;
  }
</style>

<script lang="ts">
  const { name, source }: { name: string; source: string } = $props();
</script>

<h3>{name} <span class={{ live: source === 'Live' }}>{source}</span></h3>

<style>
  h3 {
    font-size: clamp(var(--text-s), 4.6cqw, var(--text-m));
  }

  span {
    display: inline-block;
    margin-left: var(--space-1);
    padding: 0 0.7em;
    border-radius: 1em;
    background: var(--warn-wash);
    color: var(--warn);
    font-size: var(--text-xs);
  }

  .live {
    background: var(--good-wash);
    color: var(--good);
  }
</style>

<script setup lang="ts">
import type {} from 'blockwright/elements/vue';
import { EXAMPLES } from 'blockwright/program/examples';
import { ref } from 'vue';

const status = ref('loading');
</script>

<template>
  <output>{{ status }}</output>
  <bw-block-canvas
    id="in-vue"
    :project="EXAMPLES.greeter!.project"
    :readonly="status === 'locked'"
    @bw-ready="status = 'ready'"
    @bw-error="status = $event.detail.message"
  />
  <bw-test-panel for="in-vue" />
  <button @click="status = 'locked'">Lock</button>
  <!-- @vue-expect-error A wrong type must be noticed. -->
  <bw-block-canvas v-if="false" :toolbox="5" />
</template>

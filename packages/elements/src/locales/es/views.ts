export const views = {
  'view.waiting': 'Esperando al asistente…',
  'view.cancelled': 'Este paso se detuvo, así que no hay nada que mostrar.',
  'view.failed': 'Este paso no funcionó, así que no hay nada que mostrar.',
  'view.missing': 'El chat no tiene una copia de esto. Pide verlo de nuevo.',
  'view.broken': 'No se pudo mostrar. Pide verlo de nuevo.',
  'view.details': 'Detalles',
  'view.expand': 'Ampliar',
  'view.collapse': 'Volver al chat',
  'view.download': 'Descargar el proyecto',
  'view.notDownloaded': 'El proyecto no se descargó.',
  'view.declared': 'El asistente dice que no se puede alcanzar la meta.',
  'view.goalNotMet': 'No se ha alcanzado la meta.',
};

export const signIn = {
  'sign-in.signIn': 'Iniciar sesión',
  'sign-in.signOut': 'Cerrar sesión',
  'sign-in.allow': 'Dar permiso',
  'sign-in.notNow': 'Ahora no',
  'sign-in.signedIn': 'Has iniciado sesión en {server}.',
  'sign-in.left': 'Se cerró tu sesión en {server} al salir de esta página.',
  'sign-in.placeholder': 'Sus herramientas aparecerán aquí cuando inicies sesión.',
  'sign-in.wantsMore': '{server} necesita más permisos para hacer esto: {scopes:and}.',
  'sign-in.opening': 'Abriendo la página de inicio de sesión…',
  'sign-in.waiting': 'Continúa en la ventana de inicio de sesión.',
  'sign-in.unfinished':
    'El inicio de sesión no ha terminado. Si su ventana se ha cerrado, inténtalo de nuevo.',
  'sign-in.blocked':
    'El navegador bloqueó la ventana de inicio de sesión. Permite las ventanas emergentes en esta página e inténtalo de nuevo.',
  'sign-in.insecurePage':
    'No puedes iniciar sesión desde aquí. La página necesita una dirección segura (https) propia.',
  'sign-in.foreignRedirect':
    'El «redirect-uri» debe ser una dirección de {origin}, como esta página.',
  'sign-in.needed': 'Inicia sesión para usar {server}.',
  'sign-in.expired': 'Tu sesión en {server} ha caducado. Inicia sesión de nuevo.',
  'sign-in.idle': 'Se cerró tu sesión en {server}, porque no se usó durante {count} minutos.',
  'sign-in.refused': '{server} no aceptó tu inicio de sesión. {reason}',
  'sign-in.notAllowed': 'No se te ha dado el permiso necesario para esto: {scopes:and}.',
  'sign-in.noService':
    'El servicio de inicio de sesión de {url} no respondió. Puede que esté caído o que no permita esta página (CORS).',
  'sign-in.noMetadata':
    '{server} no indicó dónde iniciar sesión. Inténtalo de nuevo en un momento.',
  'sign-in.needsClientId':
    'El servicio de inicio de sesión no conoce esta página. Quien la creó debe registrarla allí, con la dirección de redirección {redirect}, y definir «client-id».',
  'sign-in.insecureService':
    'El servicio de inicio de sesión no tiene una dirección segura (https), así que no se abrió.',
  'sign-in.declined': 'Se rechazó el inicio de sesión.',
  'sign-in.failed': 'No se pudo iniciar sesión. {reason}',
};

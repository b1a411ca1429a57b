import type { Table } from '../../table.ts';
import operator from './operator.py?raw';

export const coreTable: Table = {
  files: { operator },
  modules: {
    operator: { file: 'operator' },
    dataclasses: { native: 'FrozenInstanceError dataclass is_dataclass' },
    sys: { native: 'platform stderr stdout version version_info', unlisted: true },
    typing: {
      native:
        'Annotated Any Callable ClassVar Dict Final FrozenSet Generator Generic Iterable Iterator List Literal Mapping Never NoReturn Optional Protocol Self Sequence Set TYPE_CHECKING Tuple Type TypeVar Union',
    },
  },
};

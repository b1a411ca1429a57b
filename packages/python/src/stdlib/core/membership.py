"""`in`, where Monty does not ask an instance that stands for a number or a string."""


class Searched:
    def __init__(self, container: object) -> None:
        self.container = container

    def __contains__(self, value: object) -> bool:
        container = self.container
        if hasattr(value, "_mcm_mixed"):
            return value._value_ in container
        if type(container) is str or not hasattr(value, "__eq__"):
            return value in container
        if hasattr(value, "_from_ratio") and container:
            ends = (container[0], container[-1])
            return value.__ge__(min(ends)) and value.__le__(max(ends)) and value == value.__int__() and value.__int__() in container
        return value in iter(container)


def searched(container: object) -> object:
    return Searched(container) if type(container) is str or type(container) is range else container
